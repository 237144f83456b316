import { createContext, useContext } from "hono/jsx";
import { en, type Messages } from "./en.js";
import { ja } from "./ja.js";
import { ko } from "./ko.js";

export const LANGUAGES = ["ko", "ja", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export const CATALOGUES: Record<Language, Messages> = { ko, ja, en };

/** The team's pages are in English. */
export const LanguageContext = createContext<Language>("en");

export const useMessages = () => CATALOGUES[useContext(LanguageContext)];

/** Storage may be switched off or full. The page then works as it does without a script. */
export function ifStorageWorks<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

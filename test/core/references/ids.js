export const A = "7d1c9e52-3b0a-4f6e-9a41-c2e85b70d113";
export const B = "0b8f44aa-91d2-4c07-8e35-6f1a2d9c7e60";
export const C = "e3a57c19-6d48-4b92-b0f7-15c4d8a9e2b6";

/** A different ID for each number. */
export const idNumber = (n) => `${n.toString(16).padStart(8, "0")}${A.slice(8)}`;

export const urlOf = (id) => `https://tracker.example/change-requests/${id}`;

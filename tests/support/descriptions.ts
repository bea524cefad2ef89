/** A description as wide as it is shown, where each `[[action]]` has become the name of a key. */
export const withKeyNames = (description: string) => description.replace(/\[\[.+?\]\]/g, "Enter");

/** A name without the spaces and quotes that CSS allows around it. */
export const bareName = (name: string): string => name.replace(/^[\s'"]+|[\s'"]+$/g, '');

/** Two names with the same key are one family. */
export const keyOf = (name: string): string => bareName(name).toLowerCase();

// The shell has no words of its own: shellWords in core/Exports.cpp gives them, in the player's language.
export type Words = Record<"game" | "pause" | "rate" | "unplayable" | "damaged" | "noCanvas", string>;

let known: Words | undefined;

export function setWords(words: Words): void {
    known = words;
}

/** Empty until the core runs. */
export function say(what: keyof Words, filling = ""): string {
    return known?.[what].replace("{}", () => filling) ?? "";
}

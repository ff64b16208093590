// What the browser keeps between visits. Where it refuses, as in a sandboxed frame, the core's copy lasts for the visit.
const prefix = "brickloop ";

export function readStore(): Record<string, string> {
    try {
        const own = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
        return Object.fromEntries(own.map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]));
    } catch {
        return {};
    }
}

export function writeStore(entries: Record<string, string>): void {
    try {
        for (const [key, value] of Object.entries(entries)) localStorage.setItem(prefix + key, value);
    } catch (cause) {
        console.warn(cause);
    }
}

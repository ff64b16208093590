import { byId } from "./dom";
import { say } from "./words";

/** Undoes inBase85 of WebExport.cpp. */
function bytesOf(text: string): Uint8Array<ArrayBuffer> {
    const groups = Math.ceil(text.length / 5);
    const view = new DataView(new ArrayBuffer(4 * groups));
    for (let group = 0; group < groups; group++) {
        let number = 0;
        for (let at = 5 * group; at < 5 * group + 5; at++) {
            const code = at < text.length ? text.charCodeAt(at) : 121;
            number = 85 * number + code - (code > 92 ? 37 : code > 60 ? 36 : 35);
        }
        view.setUint32(4 * group, number);
    }
    return new Uint8Array(view.buffer, 0, text.length - groups);
}

/** The files that editor/export/WebExport.cpp packs into the page: each deflated, and then in base 85. */
export class Files {
    private readonly packed = JSON.parse(byId("files").textContent) as Record<string, string | undefined>;

    read(path: string): Response {
        const packed = this.packed[path];
        if (packed === undefined) throw new Error(say("damaged", path));
        return new Response(new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("deflate")));
    }
}

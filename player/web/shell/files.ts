import { byId } from "./dom";

/** The files that editor/export/WebExport.cpp packs into the page: each deflated, and then in base 64. */
export class Files {
    private readonly packed = JSON.parse(byId("files").textContent) as Record<string, string | undefined>;

    read(path: string): Response {
        const packed = this.packed[path];
        if (packed === undefined) throw new Error(`The page is damaged: it has no “${path}”.`);
        const letters = atob(packed);
        const bytes = new Uint8Array(letters.length);
        for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
        return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
    }
}

import type { Files } from "./files";

export type Size = [width: number, height: number];

/** A photo is decoded only as large as it shows. Each copy is half as wide as the one before it. */
interface Photo {
    size: Size;
    /** The widest first. */
    copies: ImageBitmap[];
    isBusy: boolean;
    lastUse: number;
}

/** The budget for all sharper copies. Those of photos in view are kept even beyond it. */
const mostPixels = 64e6;
const mostAtOnce = 2;

// The desktop ignores colour profiles too.
const decode = async (files: Files, path: string) =>
    createImageBitmap(await files.read(path).blob(), { colorSpaceConversion: "none" });

function resized(image: ImageBitmap, width: number): Promise<ImageBitmap> {
    const resizeHeight = Math.max(1, Math.round((image.height * width) / image.width));
    return createImageBitmap(image, { resizeWidth: width, resizeHeight, resizeQuality: "medium" });
}

/** A game's images. For a photo, editor/export/WebExport.cpp also packs a small copy, which the game starts with. */
export class Images {
    /** Called when a sharper copy of a photo is ready. */
    onSharper: (path: string) => void = () => undefined;

    private readonly plain = new Map<string, ImageBitmap>();
    private readonly photos = new Map<string, Photo>();
    private readonly decodeQueues: Promise<void>[] = [];
    private frame = 0;

    private constructor(
        private readonly files: Files,
        /** Of the SVGs, which come as larger copies in pixels. */
        private readonly vectorSizes: Record<string, Size | undefined>,
    ) {}

    static async load(files: Files, paths: string[]): Promise<Images> {
        const images = new Images(files, (await files.read("vectors.json").json()) as Record<string, Size>);
        const sizes = (await files.read("photos.json").json()) as Record<string, Size | undefined>;
        const load = async (path: string) => {
            const size = sizes[path];
            const image = await decode(files, size ? `reduced/${path}` : path);
            if (size) images.photos.set(path, { size, copies: [image], isBusy: false, lastUse: 0 });
            else images.plain.set(path, image);
        };
        await Promise.all(paths.map(load));
        return images;
    }

    beginFrame(): void {
        this.frame++;
    }

    /** As the game knows it, whatever copy of it is held. */
    sizeOf(path: string): Size {
        const image = this.plain.get(path);
        return this.vectorSizes[path] ?? this.photos.get(path)?.size ?? [image?.width ?? 1, image?.height ?? 1];
    }

    /** For showing it so many pixels wide and high. If a photo comes too small, a sharper copy is on its way. */
    get(path: string, [wide, tall]: Size): ImageBitmap | undefined {
        const photo = this.photos.get(path);
        if (!photo) return this.plain.get(path);
        photo.lastUse = this.frame;
        const [fullWidth, fullHeight] = photo.size;
        const needed = Math.min(fullWidth, Math.max(wide, (tall * fullWidth) / fullHeight));
        const enough = photo.copies.filter((copy) => copy.width >= needed).pop();
        if (!enough && !photo.isBusy) {
            photo.isBusy = true;
            const before = this.decodeQueues.length < mostAtOnce ? undefined : this.decodeQueues.shift();
            this.decodeQueues.push(this.sharpen(path, photo, needed, before));
        }
        return enough ?? photo.copies[0];
    }

    /** Waits for the copies that have been asked for. */
    async settle(): Promise<void> {
        await Promise.all(this.decodeQueues);
    }

    private async sharpen(path: string, photo: Photo, needed: number, before?: Promise<void>): Promise<void> {
        await before;
        try {
            const held = photo.copies[0]?.width ?? 0;
            const added: ImageBitmap[] = [];
            for (let copy = await decode(this.files, path); ;) {
                const half = Math.floor(copy.width / 2);
                const next = half > held ? await resized(copy, half) : undefined;
                if (next && half >= needed) copy.close();
                else added.push(copy);
                if (!next) break;
                copy = next;
            }
            photo.copies.unshift(...added);
        } catch (cause) {
            // Most likely for want of memory. It stays busy, so the game goes on with the copy that it has.
            console.warn(cause);
            return;
        }
        photo.isBusy = false;
        this.makeRoom(photo);
        this.onSharper(path);
    }

    private makeRoom(newest: Photo): void {
        const later = (photo: Photo) => photo.copies.slice(0, -1);
        const pixelsOf = (copies: ImageBitmap[]) => copies.reduce((sum, copy) => sum + copy.width * copy.height, 0);
        const photos = [...this.photos.values()].sort((one, other) => one.lastUse - other.lastUse);
        let pixels = pixelsOf(photos.flatMap(later));
        for (const photo of photos) {
            if (pixels <= mostPixels || photo.lastUse >= this.frame - 1) break;
            if (photo === newest || photo.isBusy) continue;
            pixels -= pixelsOf(later(photo));
            for (const copy of photo.copies.splice(0, photo.copies.length - 1)) copy.close();
        }
    }
}

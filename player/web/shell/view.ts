import type { Core } from "./core";
import { byId, contextOf, newSurface } from "./dom";
import { FigurePainter } from "./figures";
import type { Files } from "./files";
import { Images } from "./images";
import { Renderer } from "./renderer";

/** About half of the room, on a whole pixel of both the page and the screen, so that the canvas is not resampled. */
function alignedMargin(room: number): number {
    const half = Math.max(0, Math.floor(room / 2));
    const near = Array.from({ length: Math.min(half + 1, 10) }, (_, less) => half - less);
    return (
        near.find((margin) => Math.abs(margin * devicePixelRatio - Math.round(margin * devicePixelRatio)) < 0.01) ??
        half
    );
}

/** The canvas, as large as the window allows at the game's proportions. */
export class View {
    private readonly stage = byId("stage");
    private readonly canvas = byId("view") as HTMLCanvasElement;
    private readonly renderer: Renderer;
    private repaint: number | undefined;
    private hasTouchButtons = false;
    private readonly thumbnails = new Map<number, HTMLCanvasElement>();

    static async load(core: Core, files: Files): Promise<View> {
        return new View(core, await Images.load(files, core.game.images));
    }

    private constructor(
        private readonly core: Core,
        private readonly images: Images,
    ) {
        this.renderer = new Renderer(contextOf(this.canvas), new FigurePainter(images));
        images.onSharper = (path) => {
            this.renderer.forget(path);
            // A game that is playing paints by itself before then.
            clearTimeout(this.repaint);
            this.repaint = window.setTimeout(() => {
                this.paint();
            }, 50);
        };
        this.fit();
        addEventListener("resize", () => {
            this.fit();
            this.paint();
        });
    }

    paint(picture?: number): void {
        clearTimeout(this.repaint);
        this.images.beginFrame();
        const { width, height } = this.core.game;
        this.renderer.paint(this.core.draw(picture), Math.max(this.canvas.width / width, this.canvas.height / height));
    }

    /** One of a menu's pictures. It is painted on the game's canvas, which has the renderer, and copied from there. */
    thumbnail(picture: number): HTMLCanvasElement {
        const copyOf = (source: HTMLCanvasElement) => {
            const scale = Math.min(1, 640 / Math.max(source.width, source.height));
            const copy = newSurface(source.width * scale, source.height * scale);
            copy.imageSmoothingQuality = "high";
            copy.drawImage(source, 0, 0, copy.canvas.width, copy.canvas.height);
            return copy.canvas;
        };
        let kept = this.thumbnails.get(picture);
        if (!kept) {
            if (this.thumbnails.size > 16) this.thumbnails.clear();
            this.paint(picture);
            this.thumbnails.set(picture, (kept = copyOf(this.canvas)));
            this.paint();
        }
        return copyOf(kept);
    }

    makeRoomForTouch(isWanted: boolean): void {
        if (isWanted === this.hasTouchButtons) return;
        this.hasTouchButtons = isWanted;
        this.fit();
        this.paint();
    }

    /** What the touch buttons leave of the window: they lie at its sides or, when it is upright, below and above. */
    private room(): DOMRect {
        if (!this.hasTouchButtons) return new DOMRect(0, 0, innerWidth, innerHeight);
        const area = byId("touch");
        const wasHidden = area.hidden;
        area.hidden = false;
        const [arrows = new DOMRect(), others = arrows, pause = arrows] = [...area.children].map((group) =>
            group.getBoundingClientRect(),
        );
        area.hidden = wasHidden;
        return innerWidth > innerHeight
            ? new DOMRect(arrows.right, 0, Math.min(others.left, pause.left) - arrows.right, innerHeight)
            : new DOMRect(0, pause.bottom, innerWidth, Math.min(arrows.top, others.top) - pause.bottom);
    }

    /** Waits until photos are as sharp as they get. */
    async paintSharp(): Promise<void> {
        this.paint();
        await this.images.settle();
        this.paint();
    }

    /** In the view's units. */
    placeOf(event: MouseEvent): [number, number] {
        const box = this.canvas.getBoundingClientRect();
        const scale = this.core.game.width / box.width;
        return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    }

    private fit(): void {
        const { width, height, isPixelArt } = this.core.game;
        const room = this.room();
        const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
        // As scaleInWindow in gamecore/draw/PixelGrid.cpp.
        const scale = isPixelArt && most > 1 ? Math.floor(most + 1e-6) : most;
        this.canvas.style.imageRendering = isPixelArt ? "pixelated" : "";
        this.canvas.width = Math.max(1, Math.round(width * scale));
        this.canvas.height = Math.max(1, Math.round(height * scale));
        const { style } = this.stage;
        style.width = `${this.canvas.width / devicePixelRatio}px`;
        style.height = `${this.canvas.height / devicePixelRatio}px`;
        style.left = `${room.left + alignedMargin(room.width - this.canvas.width / devicePixelRatio)}px`;
        style.top = `${room.top + alignedMargin(room.height - this.canvas.height / devicePixelRatio)}px`;
        style.fontSize = `${16 * Math.max(Math.min(innerWidth / 640, innerHeight / 480), 0.875)}px`;
    }
}

import type { Size } from './picture-scale.ts';

/** A picture that is this many times wider than tall is a sliver when it is shown whole. */
const SLIVER_RATIO = 7;
const READABLE_SCALE = 0.75;
const LEAD_PX = 8;

/**
 * The change of shade between neighbouring pixels above which it is content, and not a gradient.
 */
const MIN_CONTRAST = 24;
/** How many adjacent columns of such changes are content, and not just a border. */ const MIN_CONTENT_COLUMNS = 4;

type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

/** Where a picture's content starts, as a part of its width. Text may be centred, or at the right. */
export function contentStart({ width, height, data }: Pixels): number {
  const differs = (offset: number): boolean =>
    [offset, offset + 1, offset + 2].some(
      (channel) => Math.abs((data[channel] ?? 0) - (data[channel - 4] ?? 0)) > MIN_CONTRAST,
    );
  for (let x = 1, contentColumns = 0; x < width; x++) {
    let y = 0;
    while (y < height && !differs((y * width + x) * 4)) y++;
    contentColumns = y < height ? contentColumns + 1 : 0;
    if (contentColumns === MIN_CONTENT_COLUMNS) return (x - contentColumns + 1) / width;
  }
  return 0;
}

/** `contentStart` of a picture that has loaded. Only a sliver is read. */
export function contentStartOf(image: HTMLImageElement): number {
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas =
    width > height * SLIVER_RATIO && new OffscreenCanvas(width, height).getContext('2d');
  if (!canvas) return 0;
  canvas.drawImage(image, 0, 0);
  return contentStart(canvas.getImageData(0, 0, width, height));
}

/** The style that shows slivers at a readable scale, from where their content starts. Null for other pictures. */
export function croppedStyle(
  { width }: Size,
  start: number,
  sizes: Size[],
  frameHeight: number,
): { width: number; marginLeft: string } | null {
  if (!sizes.some((size) => size.width > size.height * SLIVER_RATIO)) return null;
  const tallest = Math.max(...sizes.map((size) => size.height));
  const scaledWidth = width * Math.min(READABLE_SCALE, frameHeight / tallest);
  const spare = `(100% - ${scaledWidth}px)`;
  const skipped = Math.max(0, start * scaledWidth - LEAD_PX);
  // It never leaves a gap at the right, and is centred if it fits.
  return { width: scaledWidth, marginLeft: `max(${-skipped}px, min(${spare}, ${spare} / 2))` };
}

import { useQuery } from '@tanstack/react-query';
import { PAGE_FILES, pageSchemas, type Attachment } from '@vibe/core/internal';
import { fetchAttachment } from '../api/files.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';

/** A width and a height. */
export interface Size {
  width: number;
  height: number;
}

/** What a picture holds around its element, on both sides together, in CSS pixels. */
const MARGINS = 32;

/** The element's size when `before` was taken: undefined while it loads, and null if it is not known. */
export function useBaselineBox(id: string, before: Attachment | null): Size | null | undefined {
  const { data, isError } = useQuery({
    queryKey: ['baseline-box', id, before?.file],
    queryFn: async () => {
      const text = await (await fetchAttachment(id, PAGE_FILES.baseline)).text();
      return pageSchemas().baseline.parse(JSON.parse(text)).box;
    },
    enabled: before !== null,
    meta: SELF_REFRESHING,
    staleTime: 'static',
    retry: false,
  });
  return isError || !before ? null : data;
}

/** A picture's size in CSS pixels. Its file does not tell the screen's pixel ratio, but the element's size does. */
export function sizeOnPage({ width, height }: Size, box: Size | null): Size {
  if (!box) return { width, height };
  // The page's edge may cut a picture short, so the fuller side counts. Screens scale by quarters.
  const measured = Math.max(width / (box.width + MARGINS), height / (box.height + MARGINS));
  const ratio = Math.max(1, Math.round(measured * 4) / 4);
  return { width: width / ratio, height: height / ratio };
}

/**
 * The CSS width of one picture, such that all of `sizes` fit frames of `frameHeight` at one scale.
 */
export function fittedWidth({ width }: Size, sizes: Size[], frameHeight: number): string {
  const widest = Math.max(...sizes.map((size) => size.width));
  const tallest = Math.max(...sizes.map((size) => size.height));
  return `min(${width * Math.min(1, frameHeight / tallest)}px, ${(100 * width) / widest}%)`;
}

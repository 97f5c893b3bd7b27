import { useCallback, useState, type RefCallback } from 'react';

const MARGIN = '900px 0px';

/** Whether an element is in or near the visible part of the page. */
export interface Proximity {
  near: boolean;
  /** The element's height when it was last near the visible part. */
  height?: number;
}

/** Watches whether an element is in or near the visible part of the `[data-scroller]` around it. */
export function useNearView(): [RefCallback<HTMLElement>, Proximity] {
  const [proximity, setProximity] = useState<Proximity>({ near: false });
  const observeRef = useCallback((element: HTMLElement): (() => void) => {
    const observer = new IntersectionObserver(
      (entries) => {
        const near = entries.at(-1)?.isIntersecting ?? false;
        const height = element.offsetHeight;
        setProximity((old) => (old.near === near ? old : { near, height }));
      },
      { root: element.closest('[data-scroller]'), rootMargin: MARGIN },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [observeRef, proximity];
}

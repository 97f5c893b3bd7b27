import { useEffect, useEffectEvent, useState } from 'react';

/** Gives `onDrop` the files that are dropped anywhere, if it is given. Returns whether some hover over the page. */
export function useFileDrop(onDrop: ((files: FileList) => void) | undefined): boolean {
  const [hovering, setHovering] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, the browser would replace the board with the dropped file.
    event.preventDefault();
    const left = event.type === 'drop' || (event.type === 'dragleave' && !event.relatedTarget);
    setHovering(!left && onDrop !== undefined);
    if (event.type === 'drop') onDrop?.(event.dataTransfer.files);
  });
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return hovering;
}

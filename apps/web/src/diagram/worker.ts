// Mermaid runs here, where it has no page to touch, and where a layout that never ends can be stopped.
import { messageOf } from '@vibe/core/internal';
import mermaid, { MermaidError } from 'mermaid/slim';
import { LIMITS, type Drawing, type DrawRequest } from './drawing.ts';
import { KINDS } from './kinds.ts';

const registered = mermaid.registerPlugins(KINDS);

// A picture can't read the page's variables, so these repeat theme.css.
const PALETTES = {
  light: {
    page: '#ffffff',
    lane: '#f3f3f5',
    box: '#f6f6ff',
    edge: '#a9a9e0',
    line: '#6d6d79',
    ink: '#1c1c22',
  },
  dark: {
    page: '#1c1c21',
    lane: '#141418',
    box: '#26263c',
    edge: '#5c5c9e',
    line: '#8c8c99',
    ink: '#ececf0',
  },
};

// Mermaid would derive a pie's slices from the boxes' colour, and they would all look alike.
const SLICE_COLOURS = ['#6363de', '#2f9e6a', '#d99a14', '#d9565b', '#3f8ae0', '#8c8c99'];

async function draw({ source, theme, availableWidth }: DrawRequest): Promise<Drawing> {
  const { page, lane, box, edge, line, ink } = PALETTES[theme];
  mermaid.initialize({
    securityLevel: 'stricter',
    imageLabels: false,
    linkSchemes: [],
    maxEdges: LIMITS.edges,
    secure: ['theme', 'themeVariables', 'themeCSS', 'fontFamily'],
    gantt: { useWidth: 690 },
    theme: 'base',
    themeVariables: {
      darkMode: theme === 'dark',
      fontSize: '13px',
      background: page,
      primaryColor: box,
      primaryBorderColor: edge,
      primaryTextColor: ink,
      textColor: ink,
      lineColor: line,
      edgeLabelBackground: page,
      clusterBkg: lane,
      clusterBorder: line,
      noteBkgColor: lane,
      noteBorderColor: line,
      noteTextColor: ink,
      pieStrokeColor: page,
      pieOuterStrokeColor: page,
      ...Object.fromEntries(SLICE_COLOURS.map((colour, index) => [`pie${index + 1}`, colour])),
    },
  });
  try {
    await registered;
    const { svg, width, height } = await mermaid.render('diagram', source, {
      availableWidth,
    });
    if (Math.max(width, height) > LIMITS.pixels) return { fault: 'large' };
    return { url: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
  } catch (error) {
    const code = error instanceof MermaidError && error.code;
    if (code === 'UNSUPPORTED_DIAGRAM') return { fault: 'unknown' };
    // The later lines quote the source, which is shown anyway.
    return {
      fault: code === 'LIMIT' ? 'large' : 'broken',
      detail: messageOf(error).split('\n')[0],
    };
  }
}

addEventListener('message', ({ data }: MessageEvent<DrawRequest>) => {
  postMessage('begun');
  void draw(data).then((drawing) => postMessage(drawing));
});

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  // `pnpm typecheck` does this, with a TypeScript that is newer than Next's checker.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  // Core's sources, so that the board never builds against rules that were compiled earlier.
  turbopack: { resolveAlias: { '@vibe/core/internal': '../../packages/core/src/internal.ts' } },
};

export default config;

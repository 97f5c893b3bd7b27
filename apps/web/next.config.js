/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  // `pnpm typecheck` does this, with a TypeScript that is newer than Next's checker.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  // On a first visit, each request costs the browser more time than a few unused modules do.
  experimental: { turbopackChunking: { minChunkSize: 120_000, maxMergeChunkSize: 400_000 } },
  // Core's sources, so that the board never builds against rules that were compiled earlier.
  turbopack: { resolveAlias: { '@vibe/core/internal': '../../packages/core/src/internal.ts' } },
};

export default config;

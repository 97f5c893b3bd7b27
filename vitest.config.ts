import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'files-as-text',
      transform: (text, id) =>
        /\.(sql|md|yaml)$/.test(id) ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  ssr: { resolve: { conditions: ['@vibe/source', 'node'] } },
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: 2,
    // Starting a process and loading the source again would take longer than most files' tests.
    isolate: false,
    setupFiles: 'tests/between-files.ts',
  },
});

#!/usr/bin/env node
// The program that `vibe` runs. It loads the bundle second, so that the cache is on by then.
import module from 'node:module';

// From version 22.1, Node can keep compiled code between commands.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
module.createRequire(import.meta.filename)('./main.cjs');

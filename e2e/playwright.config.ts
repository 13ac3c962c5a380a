import { defineConfig } from '@playwright/test';
import { serveCommand } from './support/executable';

const PORT = Number(process.env['E2E_PORT'] ?? 4319);

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    launchOptions: { executablePath: process.env['CHROME_BIN'] },
    serviceWorkers: 'block',
  },
  // The executable serves the production build, so every test also runs under its security policy.
  webServer: {
    command: serveCommand(PORT),
    port: PORT,
  },
});

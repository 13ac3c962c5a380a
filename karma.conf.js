import chromeLauncher from 'karma-chrome-launcher';
import coverage from 'karma-coverage';
import jasmine from 'karma-jasmine';

const QUIET_FLAGS = ['--disable-background-networking', '--disable-component-update'];
// Chromium refuses to start its sandbox as root.
const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export default function configure(config) {
  config.set({
    frameworks: ['jasmine'],
    plugins: [jasmine, chromeLauncher, coverage],
    client: { jasmine: { failSpecWithNoExpectations: true } },
    browsers: ['Headless'],
    customLaunchers: {
      Headless: { base: 'ChromeHeadless', flags: [...QUIET_FLAGS, ...ROOT_FLAGS] },
    },
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    browserNoActivityTimeout: 120_000,
    pingTimeout: 120_000,
    reporters: ['dots'],
    coverageReporter: {
      dir: 'coverage',
      reporters: [{ type: 'text' }, { type: 'html' }],
      check: { global: { branches: 95 } },
    },
  });
}

import chromeLauncher from 'karma-chrome-launcher';
import coverage from 'karma-coverage';
import jasmine from 'karma-jasmine';

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // The sandbox cannot start as root, nor in a downloaded Chromium on Ubuntu 23.10 and later.
  // This browser opens only our own specs.
  '--no-sandbox',
];

export default function configure(config) {
  config.set({
    frameworks: ['jasmine'],
    plugins: [jasmine, chromeLauncher, coverage],
    client: { jasmine: { failSpecWithNoExpectations: true } },
    browsers: ['Headless'],
    customLaunchers: {
      Headless: { base: 'ChromeHeadless', flags: FLAGS },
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

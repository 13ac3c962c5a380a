import { EnvironmentProviders, isDevMode } from '@angular/core';
import { provideServiceWorker } from '@angular/service-worker';
import { DEFAULT_PORT } from '../../../default-port';

const WORKER = 'ngsw-worker.js';
/** Angular's worker that takes another's place, deletes its caches and unregisters itself. */
const REMOVER = 'safety-worker.js';
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Whether other programs take turns at this address, where a cached app would hide them. */
export function isSharedAddress({ hostname, port }: URL): boolean {
  return LOOPBACK.test(hostname) && Number(port) !== DEFAULT_PORT;
}

/** Registers the service worker, or at a shared address removes one that was left there. */
export function provideOfflineUse(): EnvironmentProviders {
  const worker = new URL(WORKER, document.baseURI);
  if (!isSharedAddress(worker)) return provideServiceWorker(WORKER, { enabled: !isDevMode() });
  const wasLeft = navigator.serviceWorker?.controller?.scriptURL === worker.href;
  return provideServiceWorker(REMOVER, { enabled: wasLeft });
}

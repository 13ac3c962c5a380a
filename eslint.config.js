import js from '@eslint/js';
import ngrx from '@ngrx/eslint-plugin/v9';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/testing/**', 'e2e/**'];

const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const PLATFORM = {
  group: ['@angular/*', '@ngrx/*', 'rxjs', 'rxjs/*', 'node:*', '**/app/**', '**/cli/**'],
  message: 'The engine is plain TypeScript.',
};
const CLI = {
  group: ['**/cli/**'],
  message: 'The app and the command line share only the engine.',
};
const APP = { ...CLI, group: ['**/app/**'] };
const puzzle = (name) => ({
  group: [`**/${name}/*`],
  message: 'The two puzzles never import each other.',
});

export default defineConfig(
  globalIgnores(['dist', 'coverage', '.angular', 'out-tsc', 'test-results']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strict, typescript.configs.stylistic],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/app/**/*.ts'],
    ignores: ['**/*.worker.ts'],
    extends: [angular.configs.tsRecommended, ngrx.configs.all],
    processor: angular.processInlineTemplates,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      '@angular-eslint/prefer-signals': 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: ['src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  { files: TESTS, rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },

  forbidImports(['src/engine/**/*.ts'], PLATFORM),
  forbidImports(['src/engine/safari/**/*.ts'], PLATFORM, puzzle('flatworld')),
  forbidImports(['src/engine/flatworld/**/*.ts'], PLATFORM, puzzle('safari')),
  forbidImports(['src/app/**/*.ts'], CLI),
  forbidImports(['src/app/safari/**/*.ts'], CLI, puzzle('flatworld')),
  forbidImports(['src/app/flatworld/**/*.ts'], CLI, puzzle('safari')),
  forbidImports(['src/cli/**/*.ts'], APP),
);

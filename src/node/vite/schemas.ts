import { type Plugin, runnerImport } from 'vite';

/** Writes the JSON Schemas beside the page, for code editors. */
export const schemas = (): Plugin => ({
  name: 'schemas',
  async generateBundle() {
    const { module } = await runnerImport<typeof import('../../core/formats/level-schema')>(
      './src/core/formats/level-schema.ts',
    );
    const files = { 'level.schema.json': module.LEVEL_SCHEMA, 'campaign.schema.json': module.CAMPAIGN_SCHEMA };
    for (const [fileName, schema] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName, source: `${JSON.stringify(schema, null, 2)}\n` });
  },
});

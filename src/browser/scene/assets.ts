const FOLDER = '../../../assets/';
const URLS = import.meta.glob<string>(['../../../assets/textures/*', '../../../assets/models/*'], {
  eager: true,
  query: '?url',
  import: 'default',
});

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(URLS[FOLDER + path]);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status})`);
  return response;
}

import { useEditor } from '../editor';

export const LevelProperties = () => <h2>{useEditor().document.file.value?.level.setting.name}</h2>;

import { render } from 'preact';
import { App } from './shell/app.tsx';
import { loadCatalogue } from './shell/models.ts';
import './styles/base.css';
import './styles/layout.css';
import './styles/widgets.css';
import './styles/track.css';

render(<App />, document.body);
loadCatalogue();

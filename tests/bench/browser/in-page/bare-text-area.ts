import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Page() {
  const [value, setValue] = useState('');
  return h('textarea', { value, onChange: (event) => setValue(event.target.value) });
}

createRoot(document.getElementById('root')).render(h(Page));

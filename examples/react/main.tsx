import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tile-arcade';
import 'tile-arcade/react';

function App() {
  const [file, setFile] = useState<File>();
  const [score, setScore] = useState<number>();
  return (
    <>
      <input type="file" aria-label="Save" onChange={(e) => setFile(e.target.files?.[0])} />
      <game-2048
        width={5}
        undoLimit={1}
        file={file}
        ongame-over={(e) => setScore(e.detail.score)}
      />
      <output>{score}</output>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);

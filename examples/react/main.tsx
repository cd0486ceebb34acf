import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tile-arcade';
import 'tile-arcade/react';
import 'tile-arcade/runner';
import 'tile-arcade/sokoban';
import 'tile-arcade/square';

function App() {
  const [file, setFile] = useState<File>();
  const [score, setScore] = useState<number>();
  const [lastWon, setLastWon] = useState('');
  return (
    <>
      <input type="file" aria-label="Save" onChange={(e) => setFile(e.target.files?.[0])} />
      <game-2048
        width={5}
        undoLimit={1}
        file={file}
        ongame-change={(e) => setScore(e.detail.state.result?.score)}
      />
      <output>{score}</output>

      <game-sokoban level={2} ongame-won={(e) => setLastWon(e.detail.game)} />
      <game-square noPreview ongame-won={(e) => setLastWon(e.detail.game)} />
      <game-runner muted ongame-won={(e) => setLastWon(e.detail.game)} />
      <p>
        Last won: <b>{lastWon}</b>
      </p>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);

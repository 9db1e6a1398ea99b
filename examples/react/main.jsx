import { Canvas } from '@react-three/fiber';
import { Anchor, Viewsphere } from '@viewsphere/three/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [error, setError] = useState();
  if (error) return <p role="alert">{error.message}</p>;
  return (
    <Canvas style={{ position: 'fixed', inset: 0 }} frameloop="demand" flat>
      <hemisphereLight args={['white', 'grey', 3]} />
      <Viewsphere targets="poster.jpg" onError={setError}>
        {/* The poster is 1 unit wide and centred on the origin, with +Y up and +Z out of its face. */}
        <Anchor name="poster">
          <mesh position-z={0.25}>
            <boxGeometry args={[0.5, 0.5, 0.5]} />
            <meshLambertMaterial color="magenta" />
          </mesh>
        </Anchor>
      </Viewsphere>
    </Canvas>
  );
}

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

import CairoCanvas

Timeline(size: Stage.size, framesPerSecond: 60, duration: 6, simulation: { _, seed in Chase(seed: seed) })
    .runCommandLine()

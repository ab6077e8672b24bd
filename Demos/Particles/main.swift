import CairoCanvas

Timeline(size: Lake.size, framesPerSecond: 60, duration: 6, simulation: { _, seed in Festival(seed: seed) })
    .runCommandLine()

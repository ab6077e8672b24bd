import Foundation

/// Carries a chart's pieces from one layout to the next. A chart at rest has none, and draws its layout directly.
final class ChartMotion {
    private var change: ArrangedChange
    private var end: Double = -.infinity
    /// The plot's top left.
    private var origin: AnimatedValue<Numbers>
    private var layers: [Sprite.Layer: [Track]] = [:]
    /// The hollow symbols on each line.
    private var hollows: [MarkID: [Track]] = [:]

    var now: Double { change.now }
    var isRunning: Bool { now < end }

    /// The motion that shows `next` in place of `earlier`, or nil if it can be shown at once.
    static func carrying(_ earlier: ChartLayout, to next: ChartLayout, under change: ArrangedChange) -> ChartMotion? {
        let running: ChartMotion? = earlier.motion?.isRunning == true ? earlier.motion : nil
        guard running != nil || change.animation != nil else { return nil }
        let before: ChartScene = ChartScene(earlier, other: next, isEarlier: true)
        let motion: ChartMotion = running ?? ChartMotion(resting: before, under: change)
        motion.move(from: before, to: ChartScene(next, other: earlier, isEarlier: false), under: change)
        return motion
    }

    private init(resting scene: ChartScene, under change: ArrangedChange) {
        self.change = change
        origin = AnimatedValue(scene.origin)
        layers = scene.layers.mapValues { $0.map { Track($0, isPresent: true, under: change) } }
    }

    /// Where a line does not show. A hole opens as its symbol fades in.
    func holes(in line: MarkID) -> Path? {
        var holes: Path = Path()
        for track: Track in hollows[line] ?? [] {
            let frame: CGRect = track.frame(at: now)
            let closed: Double = (1 - track.presence(at: now)) / 2
            guard closed < 0.5, let shape: AnyChartSymbolShape = track.sprite.hole?.shape else { continue }
            holes.addPath(
                shape.outline(seemingToFill: frame.insetBy(dx: frame.width * closed, dy: frame.height * closed)))
        }
        return holes.isEmpty ? nil : holes
    }

    /// The context with its origin moved from the chart's top left to the plot's.
    func inPlot(_ context: GraphicsContext) -> GraphicsContext {
        let shown: [Double] = origin.value(at: now).values
        var moved: GraphicsContext = context
        moved.translateBy(x: shown[0], y: shown[1])
        return moved
    }

    func draw(_ layer: Sprite.Layer, in context: GraphicsContext) {
        for track: Track in layers[layer] ?? [] where track.departure ?? .infinity > now {
            var faded: GraphicsContext = context
            faded.opacity *= track.opacity(at: now)
            if faded.opacity > 0 { track.sprite.draw(track, self, faded) }
        }
    }

    private func move(from before: ChartScene, to after: ChartScene, under change: ArrangedChange) {
        self.change = change
        end = max(end, now + (change.animation?.totalDuration ?? 0))
        var moves: Bool = after.origin != origin.target
        origin.move(to: after.origin, with: change.animation, at: now)
        hollows = [:]
        for layer: Sprite.Layer in Set(layers.keys).union(after.layers.keys) {
            let earlier: [Track] = (layers[layer] ?? []).filter { $0.departure ?? .infinity > now }
            var unclaimed: [Numbered<ChartPart>: Track] = Dictionary(earlier.map { ($0.sprite.id, $0) }) { $1 }
            let present: [Track] = (after.layers[layer] ?? []).map { (sprite: Sprite) -> Track in
                let track: Track =
                    unclaimed.removeValue(forKey: sprite.id) ?? Track(sprite, isPresent: false, under: change)
                moves = track.move(to: sprite, isPresent: true, under: change) || moves
                return track
            }
            for sprite: Sprite in before.layers[layer] ?? [] {
                moves = unclaimed[sprite.id]?.move(to: sprite, isPresent: false, under: change) ?? false || moves
            }
            let all: [Track] = present.keepingLeavers(of: earlier, id: ObjectIdentifier.init)
            layers[layer] = all
            for track: Track in all {
                if let line: MarkID = track.sprite.hole?.line { hollows[line, default: []].append(track) }
            }
        }
        if moves { change.recordStart() }
    }
}

import CanvasGeometry

extension SymbolRecipe {
    enum Filling: Hashable {
        case outlined
        /// Filled if it was drawn to be. Filling a magnifying glass or a link would spoil it.
        case whereDrawn
        case filled
    }

    /// The width of a symbol's lines at the regular weight. The icons' own are 1.
    static let regularPen: Double = 1.3

    /// The width of a symbol's lines at a weight from 100 to 900.
    static func pen(weight: Int) -> Double { regularPen + Double(weight - 400) * (weight < 400 ? 0.0027 : 0.002) }

    func shape(_ filling: Filling, pen: Double) throws -> SymbolShape {
        switch self {
        case .icon(let name, let transform):
            let isSolid: Bool = filling != .outlined && IconSet.names.contains(name + "-fill")
            let ink: Path = try IconSet.outline(of: isSolid ? name + "-fill" : name).applying(transform)
            // Growing a solid icon closes the lines that are cut in it.
            let grown: Path = ink.grown(by: (pen - transform.largestScale) / (isSolid ? 6 : 2))
            return SymbolShape(filling == .filled && !isSolid ? grown.filledIn(pen: pen) : grown)
        case .strokes(let data): return try SymbolShape(Self.stroked(data, isFilled: filling != .outlined, pen: pen))
        case .text(let text): return try SymbolShape(Self.lettering(text, pen: pen))
        case .dashed(let data):
            let style: StrokeStyle = StrokeStyle(lineWidth: pen, lineCap: .round, dash: [1.6, 3.1])
            return try SymbolShape(Path(svg: data).strokedPath(style).normalized(eoFill: false))
        case .framed(let glyph, let frame, let room):
            let isSolid: Bool = filling != .outlined && room.isClosed
            let inner: Path = try glyph.fitted(to: room, room.isClosed ? .whereDrawn : filling, pen: 0.95 * pen)
            let outer: Path = try frame.shape(isSolid ? .filled : .outlined, pen: pen).whole
            return isSolid ? SymbolShape(primary: inner, on: outer) : SymbolShape(primary: inner, beside: outer)
        case .slashed(let base):
            let line: Path = try Path(svg: "M1.5 1.5L14.5 14.5")
            let rest: Path = try base.shape(filling, pen: pen).whole.subtracting(line.widened(to: pen + 2))
            return SymbolShape(primary: line.widened(to: pen), beside: rest)
        case .badged(let base, let badge):
            return try Self.badge(base.shape(filling, pen: pen).whole, with: badge, pen: pen)
        case .stacked(let front, let back):
            let near: Path = try front.fitted(to: Room(x: 10.5, y: 10, side: 13), filling, pen: pen)
            let far: Path = try back.fitted(to: Room(x: 5.5, y: 6, side: 13), filling, pen: pen)
            return SymbolShape(primary: near, beside: far.subtracting(near.silhouette.grown(by: 0.9)))
        case .paired(let first, let second):
            return try SymbolShape(
                primary: second.fitted(to: Room(x: 14.2, side: 11.5), filling, pen: pen),
                beside: first.fitted(to: Room(x: 1.8, side: 11.5), filling, pen: pen))
        case .partlyFilled(let base, let part, let isInset):
            let outline: Path = try base.shape(.outlined, pen: pen).whole
            let box: CGRect = outline.boundingRect
            let window: Path = Path(part).applying(CGAffineTransform(box.width, 0, 0, box.height, box.minX, box.minY))
            let solid: Path = if case .dashed(let data) = base { try Path(svg: data) } else { outline.silhouette }
            guard isInset else { return SymbolShape(outline.union(solid.intersection(window))) }
            return SymbolShape(primary: solid.grown(by: -pen - 1.2).intersection(window), beside: outline)
        }
    }

    /// Scaled into a room, with lines that end up about `pen` wide, or thinner in a glyph with much detail.
    private func fitted(to room: Room, _ filling: Filling, pen: Double) throws -> Path {
        let trial: Path = try shape(filling, pen: 1).whole
        let length: Double = max(trial.boundingRect.width, trial.boundingRect.height)
        // The corners of a square glyph come nearer to the frame than its sides do.
        let reach: Double = max(length, 0.76 * hypot(trial.boundingRect.width, trial.boundingRect.height))
        let scale: Double = min(room.side / (reach + pen), 1)
        let thickest: Double = trial.elements.count > 40 ? 1.3 * pen : .infinity
        let path: Path = try shape(filling, pen: min(pen / scale, thickest)).whole
        return path.applying(
            CGAffineTransform(translationX: room.x, y: room.y).scaledBy(x: scale, y: scale)
                .translatedBy(x: -path.boundingRect.midX, y: -path.boundingRect.midY))
    }

    private static func badge(_ base: Path, with badge: SymbolRecipe?, pen: Double) throws -> SymbolShape {
        let box: CGRect = base.boundingRect
        let radius: Double = badge == nil ? 2.8 : 4.3
        let center: CGPoint = CGPoint(x: box.maxX - 2, y: badge == nil ? box.minY + 2.2 : box.maxY - 3)
        let disc: Path = Path(ellipseIn: CGRect(origin: center, size: .zero).insetBy(dx: -radius, dy: -radius))
        var mark: Path = disc
        if let badge {
            // A plain sign is cut out of a disc. Anything richer needs all the room.
            let isPlain: Bool =
                if case .icon(let name, _) = badge { name.hasSuffix("-lg") || name == "check2" } else { false }
            let room: Room = Room(x: center.x, y: center.y, side: isPlain ? 5.6 : 9)
            let glyph: Path = try badge.fitted(to: room, .whereDrawn, pen: 0.8 * pen)
            mark = isPlain ? disc.subtracting(glyph) : glyph
        }
        return SymbolShape(primary: mark, beside: base.subtracting(disc.grown(by: 1)))
    }

    /// When filled, the closed outlines are solid, and open lines are cut out of them.
    private static func stroked(_ data: String, isFilled: Bool, pen: Double) throws -> Path {
        let parts: [Path] = try data.split(separator: "|", omittingEmptySubsequences: false).map {
            try Path(svg: String($0))
        }
        let lines: Path = parts.dropFirst().reduce(parts[0].widened(to: pen)) {
            $0.union($1.silhouette.grown(by: pen / 2))
        }
        guard isFilled else { return lines }
        let solid: Path = parts[0].subpaths.filter { $0.elements.last == .closeSubpath }.reduce(Path()) { $0.union($1) }
        let details: Path = lines.intersection(solid.grown(by: -pen / 2 - 0.25))
        return lines.union(solid).subtracting(details)
    }

    private static func lettering(_ text: String, pen: Double) throws -> Path {
        let weight: Int = min(max(Int((pen * 3).rounded()), 1), 7) * 100
        // Large, so that rounding in the layout does not show.
        let path: Path = try Path(Text(verbatim: text).font(.system(size: 170, weight: Font.Weight(value: weight))))
        let box: CGRect = path.boundingRect
        return path.applying(CGAffineTransform(0.1, 0, 0, 0.1, 8 - 0.1 * box.midX, 8 - 0.1 * box.midY))
            .normalized(eoFill: false)
    }
}

extension Path {
    /// Its edges moved outwards, or inwards for a negative distance.
    func grown(by distance: Double) -> Path { grown(by: distance, tolerance: 0.01) }

    fileprivate func widened(to width: Double) -> Path {
        strokedPath(StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round)).normalized(eoFill: false)
    }

    /// With its holes filled.
    fileprivate var silhouette: Path { subpaths.reduce(Path()) { $0.union($1) } }

    /// A solid glyph for an outlined one, in which the inner lines are cut out. One with no room inside stays as it is.
    fileprivate func filledIn(pen: Double) -> Path {
        let solid: Path = silhouette
        guard !solid.subtracting(self).grown(by: -0.9).isEmpty else { return self }
        return solid.subtracting(intersection(solid.grown(by: -pen - 0.25)))
    }
}

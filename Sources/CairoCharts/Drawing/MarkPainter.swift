import Foundation

/// Draws marks into a context whose origin is the plot's top left.
struct MarkPainter {
    let geometry: MarkGeometry
    let masks: [MarkList]

    private var scales: StyleScales { geometry.styleScales }

    func draw(_ list: MarkList, in context: GraphicsContext) {
        for item: MarkList.Item in list.items {
            switch item {
            case .mark(let index): draw(list.marks[index], in: context)
            case .series(let index): draw(list.series[index], in: context)
            case .cloud(let index): draw(list.clouds[index], in: context)
            }
        }
    }

    private func draw(_ mark: Mark, in context: GraphicsContext) {
        guard let frame: CGRect = geometry.frame(of: mark), let figure: Figure = geometry.figure(of: mark, in: frame)
        else { return }
        paint(figure, mark.keys, geometry.styles[mark.style], in: context)
    }

    private func draw(_ series: Series, in context: GraphicsContext) {
        paint(geometry.figure(of: series), series.first.keys, geometry.styles[series.first.style], in: context)
        for mark: Mark in series.decorated { draw(mark, in: context) }
    }

    /// Draws straight from the columns. Everything that the points share is worked out once.
    private func draw(_ cloud: PointCloud, in context: GraphicsContext) {
        let style: MarkStyle = geometry.styles[cloud.template.style]
        // A gradient must still be laid over each point, but a colour can be looked up now.
        func settled(_ shading: GraphicsContext.Shading) -> GraphicsContext.Shading {
            let resolved: GraphicsContext.Shading = shading.resolved(covering: geometry.plot, in: context.environment)
            return if case .color = resolved.storage { context.resolve(resolved) } else { shading }
        }
        func column(_ role: KeyRole) -> [Double]? { cloud.keys.first { $0.role == role }?.codes }
        let (colors, sizes, symbols): ([Double]?, [Double]?, [Double]?) = (
            column(.foreground), column(.size), column(.symbol)
        )
        let palette: [GraphicsContext.Shading] =
            colors == nil ? [] : scales.foregrounds.map { settled(shading($0, style)) }
        var paint: GraphicsContext.Shading? = shading(cloud.template.keys, style).map(settled)
        var size: CGSize = scales.symbolSize(cloud.template.keys, style)
        guard var symbol: AnyChartSymbolShape = geometry.shape(of: cloud.template) else { return }
        let (x, y): (PlotScale, PlotScale) = (geometry.scales.x, geometry.scales.y)
        let offset: PlotPoint = style.offset
        var faded: GraphicsContext = context
        faded.opacity *= style.opacity
        for index: Int in cloud.xs.indices {
            let center: PlotPoint = PlotPoint(x.center(of: cloud.xs[index]), y.center(of: cloud.ys[index])) + offset
            if center.sum().isNaN { continue }
            if let code: Double = colors?[index] {
                paint =
                    scales.foregroundPlace(at: code).map { palette[$0] }
                    ?? scales.foreground(at: code).map { shading($0, style) }
            }
            if let code: Double = sizes?[index] { size = scales.symbolSize(at: code) }
            if let code: Double = symbols?[index] { symbol = scales.symbols[Int(code)] }
            if let paint { symbol.figure(in: CGRect(center: center, size: size))?.draw(with: paint, in: faded) }
        }
    }

    private func shading(_ keys: MarkKeys, _ style: MarkStyle) -> GraphicsContext.Shading? {
        scales.foreground(keys, style).map { shading($0, style) }
    }

    private func shading(_ foreground: AnyShapeStyle, _ style: MarkStyle) -> GraphicsContext.Shading {
        style.alignsWithPlotArea ? .style(foreground, in: geometry.plot) : .style(foreground)
    }

    private func paint(_ figure: Figure, _ keys: MarkKeys, _ style: MarkStyle, in context: GraphicsContext) {
        guard let shading: GraphicsContext.Shading = shading(keys, style) else { return }
        if style.opacity == 1 && style.effects.isEmpty { return figure.draw(with: shading, in: context) }
        var faded: GraphicsContext = context
        faded.opacity *= style.opacity
        faded.withEffects(style.effects[...], bounds: figure.bounds) {
            draw(masks[$0], in: $1)
        } draw: {
            figure.draw(with: shading, in: $0)
        }
    }
}

extension GraphicsContext {
    /// Calls `draw` inside a mark's effects. `mask` draws the chart's mask of an index.
    func withEffects(
        _ effects: ArraySlice<MarkStyle.Effect>, bounds: @autoclosure () -> CGRect,
        mask: (Int, GraphicsContext) -> Void,
        draw: (GraphicsContext) -> Void
    ) {
        var context: GraphicsContext = self
        switch effects.first {
        case nil:
            return draw(context)
        case .clip(let shape, let rule):
            let frame: CGRect = bounds()
            let path: Path = shape(CGRect(origin: .zero, size: frame.size))
            context.clip(to: path.offsetBy(dx: frame.minX, dy: frame.minY), style: rule)
        case .mask(let index):
            context.clipToLayer { mask(index, $0) }
        case .filter(let filter):
            // A context filters before it clips, so inner clips need a layer to come first.
            context.addFilter(filter)
            return context.drawLayer { $0.withEffects(effects.dropFirst(), bounds: bounds(), mask: mask, draw: draw) }
        }
        context.withEffects(effects.dropFirst(), bounds: bounds(), mask: mask, draw: draw)
    }
}

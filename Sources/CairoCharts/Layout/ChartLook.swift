import Foundation

/// The default look, which follows Swift Charts on iOS. Lengths are in points.
enum ChartLook {
    static let idealSize: CGSize = CGSize(width: 300, height: 200)

    /// Apple's seven, and then colours that keep their distance from those before and from both backgrounds.
    static let palette: [Color] =
        [.blue, .green, .orange, .purple, .red, .teal, .yellow]
        + [
            0x8C5A2B, 0xFF8FC7, 0x3F3FA8, 0x1B7A45, 0xA3174F, 0x9FC5FF, 0x9A9A1E, 0x7FE5C0, 0xE6199E, 0x2A6880,
            0xF2BE94, 0xB5E03C, 0x66416B,
        ].map { (code: UInt32) -> Color in Color(Color.Resolved(rgb: code)) }
    /// For a value that its style scale does not list.
    static let fallbackColor: Color = .gray

    static let labelFont: Font = .caption2
    static let labelColor: Color = .secondary
    static let labelGap: CGFloat = 4
    /// The part of its band that a label above a horizontal bar takes.
    static let bandLabelRoom: Double = 17
    static let legendGap: CGFloat = 6
    static let gridColor: Color = .label(light: 0.3, dark: 0.3)
    static let gridWidth: CGFloat = 0.5
    static let tickLength: CGFloat = 16
    static let shortTickLength: CGFloat = 3
    /// The share of a line's height that its letters take, and so the closest that two lines may stand.
    static let inkShare: Double = 0.85

    static let bandRatio: Double = 0.7
    /// The width of a bar on an axis that has no bands.
    static let barWidth: Double = 8
    /// The least thickness in pixels at which moving an edge to the nearest pixel does not misstate a value.
    static let thickBar: Double = 12
    static let barCornerRadius: CGFloat = 2
    static let symbolSize: CGSize = CGSize(width: 8, height: 8)
    /// The smallest is not zero, so that every row shows.
    static let symbolAreas: [CGFloat] = [4, 150]
    /// For categories, dates and logarithms, whose least value is not nothing.
    static let steppedSymbolAreas: [CGFloat] = [30, 150]
    static let line: StrokeStyle = StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)
    static let rule: StrokeStyle = StrokeStyle(lineWidth: 2)
    static let lineStyles: [StrokeStyle] = [[], [2, 4], [8, 5], [8, 5, 1, 5], [14, 6]].map {
        StrokeStyle(lineWidth: line.lineWidth, lineCap: line.lineCap, lineJoin: line.lineJoin, dash: $0)
    }

    static var pointSymbols: [AnyChartSymbolShape] {
        let shapes: [BasicChartSymbolShape] = [
            .circle, .cross, .triangle, .square, .diamond, .pentagon, .plus, .asterisk,
        ]
        return shapes.map(AnyChartSymbolShape.init)
    }

    static var lineSymbols: [AnyChartSymbolShape] {
        let shapes: [BasicChartSymbolShape] = [.circle, .square, .triangle, .diamond, .pentagon]
        return shapes.map(AnyChartSymbolShape.init)
    }

    /// The colours of a continuous scale, from one near the background to full blue.
    static func ramp(in scheme: ColorScheme) -> Gradient {
        let pale: Color = Color(red: 211 / 255, green: 231 / 255, blue: 1)
        let deep: Color = Color(red: 8 / 255, green: 34 / 255, blue: 62 / 255)
        return Gradient(colors: [scheme == .dark ? deep : pale, .blue])
    }
}

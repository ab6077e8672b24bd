import Foundation

/// A grid line, tick or label, or a group of them.
public protocol AxisMark {
    /// The grid lines, ticks and labels, for the chart to read.
    var _parts: [_AxisPart] { get }
}

/// An axis mark without its type. It is public only because a protocol names it.
public struct _AxisPart {
    enum Kind {
        case gridLine(StrokeStyle?)
        case tick(AxisTick.Length.Rule, StrokeStyle?)
        case label(AxisValueLabel)
    }

    let kind: Kind
    /// Whether it stands midway to the next value.
    var isCentered: Bool?
    var foreground: AnyShapeStyle?
    var font: Font?
    var offset: CGSize = .zero
}

typealias AxisPart = _AxisPart

public struct AnyAxisMark: AxisMark {
    public let _parts: [_AxisPart]
}

extension AnyAxisMark {
    public init(_ mark: any AxisMark) {
        self.init(_parts: mark._parts)
    }
}

@resultBuilder
public struct AxisMarkBuilder {
    public static func buildBlock(_ marks: any AxisMark...) -> AnyAxisMark {
        AnyAxisMark(_parts: marks.flatMap { $0._parts })
    }

    public static func buildOptional(_ mark: AnyAxisMark?) -> AnyAxisMark { mark ?? buildBlock() }
    public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
    public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
    public static func buildLimitedAvailability(_ mark: AnyAxisMark) -> AnyAxisMark { mark }
}

extension AxisMark {
    public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
        changed { $0.foreground = $0.foreground ?? AnyShapeStyle(style) }
    }

    public func font(_ font: Font?) -> some AxisMark {
        changed { $0.font = $0.font ?? font }
    }

    public func offset(_ value: CGSize) -> some AxisMark {
        offset(x: value.width, y: value.height)
    }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
        changed { $0.offset = CGSize(width: $0.offset.width + x.asLength, height: $0.offset.height + y.asLength) }
    }

    private func changed(_ change: (inout AxisPart) -> Void) -> AnyAxisMark {
        var parts: [AxisPart] = _parts
        for index: Int in parts.indices { change(&parts[index]) }
        return AnyAxisMark(_parts: parts)
    }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
    public let _parts: [_AxisPart]

    public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
        _parts = [AxisPart(kind: .gridLine(stroke), isCentered: centered)]
    }
}

/// A short line out from the plot's edge.
public struct AxisTick: AxisMark {
    public struct Length: Sendable {
        enum Rule {
            case automatic
            /// That of an axis with no marks of its own, which has ticks only along x.
            case standard
            case fixed(CGFloat)
            case toLabel(extra: CGFloat, isLongest: Bool)
        }

        let rule: Rule

        public static let automatic: Length = Length(rule: .automatic)
        public static var label: Length { .label() }
        public static var longestLabel: Length { .longestLabel() }

        public static func label(extendPastBy: CGFloat = 0) -> Length {
            Length(rule: .toLabel(extra: extendPastBy.asLength, isLongest: false))
        }

        public static func longestLabel(extendPastBy: CGFloat = 0) -> Length {
            Length(rule: .toLabel(extra: extendPastBy.asLength, isLongest: true))
        }
    }

    public let _parts: [_AxisPart]

    public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
        _parts = [AxisPart(kind: .tick(length.rule, stroke), isCentered: centered)]
    }

    public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
        self.init(centered: centered, length: Length(rule: .fixed(length.asLength)), stroke: stroke)
    }
}

import CanvasGeometry

extension Text {
    /// The string's own attributes win over the modifiers of the text.
    @_disfavoredOverload
    public init(_ attributedContent: AttributedString) {
        self.init(
            segments: attributedContent.runs.map { run in
                let characters: String = String(String.UnicodeScalarView(attributedContent.unicodeScalars[run.range]))
                return .text(Text(characters, attributes: run.attributes))
            })
    }

    private init(_ characters: String, attributes own: AttributeContainer) {
        func decoration(_ line: LineStyle) -> TextDecoration {
            TextDecoration(isActive: true, pattern: line.pattern, color: line.color)
        }
        self.init(verbatim: characters)
        (font, ink) = (own.font ?? own.uiKit.font.map { Font($0) }, own.foregroundColor.map(TextInk.color))
        marks = own.backgroundColor.map { TextMarks(background: $0) }
        attributes = TextAttributes(
            kerning: own.kern, tracking: own.tracking, baselineOffset: own.baselineOffset,
            underline: own.underlineStyle.map(decoration), strikethrough: own.strikethroughStyle.map(decoration))
        self = styled(own.inlinePresentationIntent ?? [], link: own.link)
    }
}

extension AttributeScopes {
    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

    public struct UIKitAttributes: AttributeScope {
        public let font: FontAttribute

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = UIFont
            public static let name: String = "NSFont"
        }
    }

    public struct SwiftUIAttributes: AttributeScope {
        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let kern: KerningAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let inlinePresentationIntent: InlinePresentationIntentAttribute
        public let foundation: FoundationAttributes

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kerning"
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Tracking"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }

        public enum InlinePresentationIntentAttribute: AttributedStringKey {
            public typealias Value = InlinePresentationIntent
            public static let name: String = "SwiftUI.InlinePresentationIntent"
        }
    }
}

extension AttributeDynamicLookup {
    public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, T>) -> T
    {
        self[T.self]
    }

    @_disfavoredOverload
    public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, T>) -> T {
        self[T.self]
    }
}

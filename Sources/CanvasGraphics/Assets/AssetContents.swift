import CanvasGeometry

/// The `Contents.json` of a group, an image set or a colour set in an Xcode catalog.
struct AssetContents: Decodable {
    struct Properties: Decodable {
        let providesNamespace: Bool?
        let renderingIntent: String?

        private enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
        }
    }

    private struct Variant: Decodable {
        let idiom: String?
        let appearances: [[String: String]]?
        let filename: String?
        let scale: String?
        let color: ColorValue?

        var isDark: Bool { appearances?.contains { $0["value"] == "dark" } ?? false }
        var isHighContrast: Bool { appearances?.contains { $0["appearance"] == "contrast" } ?? false }
    }

    private struct ColorValue: Decodable {
        let space: String?
        let components: [String: Component]?
        let reference: String?

        private enum CodingKeys: String, CodingKey {
            case space = "color-space"
            case components, reference
        }
    }

    /// Xcode writes a fraction, a whole number up to 255 or a hexadecimal byte, as the colour picker was set.
    private struct Component: Decodable {
        let value: Double?

        init(from decoder: any Decoder) throws {
            let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            guard let text = try? container.decode(String.self) else {
                value = try container.decode(Double.self)
                return
            }
            let isAlpha: Bool = decoder.codingPath.last?.stringValue == "alpha"
            let isByte: Bool = text.hasPrefix("0x") || (Int(text) != nil && !isAlpha)
            value = Double(text.replacing(",", with: ".")).map { isByte ? $0 / 255 : $0 }
        }
    }

    static let fileName: String = "Contents.json"

    let properties: Properties?
    private let images: [Variant]?
    private let colors: [Variant]?

    init(in folder: String) throws {
        let file: String = "\(folder)/\(Self.fileName)"
        guard let data = FileManager.default.contents(atPath: file) else { throw RenderError("cannot read \(file)") }
        guard let contents = try? JSONDecoder().decode(Self.self, from: data) else {
            throw RenderError("\(file) is damaged: it is not the JSON that Xcode writes")
        }
        self = contents
    }

    /// The variants that an iPhone with default settings would choose from.
    private func preferred(_ variants: [Variant]) -> [Variant] {
        let plain: [Variant] = variants.filter { !$0.isHighContrast }
        return ["iphone", "universal"].lazy.map { idiom in plain.filter { $0.idiom == idiom } }.first { !$0.isEmpty }
            ?? plain
    }

    func image(in folder: String) throws -> ImageAsset {
        var asset: ImageAsset = ImageAsset()
        for variant in preferred((images ?? []).filter { $0.filename != nil }) {
            let scale: Double = variant.scale.flatMap { Double($0.dropLast()) } ?? 1
            let image: Image = Image(contentsOf: "\(folder)/\(variant.filename ?? "")", scale: scale)
                .renderingMode(properties?.renderingIntent == "template" ? .template : nil)
            if variant.isDark { asset.dark.append((image, scale)) } else { asset.light.append((image, scale)) }
        }
        guard !asset.light.isEmpty || !asset.dark.isEmpty else { throw RenderError("\(folder) holds no image") }
        return asset
    }

    func color(in folder: String) throws -> Color {
        let variants: [Variant] = preferred((colors ?? []).filter { $0.color != nil })
        func color(isDark: Bool) throws -> Color {
            guard let value = (variants.last { $0.isDark == isDark } ?? variants.first)?.color else {
                throw RenderError("\(folder) holds no colour")
            }
            if let platform = value.reference.flatMap({ UIColor.byAssetName[$0] }) { return platform.color }
            func component(_ name: String) throws -> Double {
                if let number = (value.components?[name] ?? value.components?["white"])?.value { return number }
                throw RenderError("\(folder)/\(Self.fileName) is damaged: it has no number for \(name)")
            }
            let spaces: [String: Color.RGBColorSpace] = ["display-p3": .displayP3, "extended-linear-srgb": .sRGBLinear]
            return try Color(
                spaces[value.space ?? ""] ?? .sRGB, red: component("red"), green: component("green"),
                blue: component("blue"), opacity: value.components?["alpha"] == nil ? 1 : component("alpha"))
        }
        return try Color(provider: SchemeColor(light: color(isDark: false), dark: color(isDark: true)))
    }
}

import CairoCanvas

var shapeSamples: [Sample] {
    [
        Sample("Circle") { Circle() },
        Sample("Rectangle") { Rectangle() },
        Sample("RoundedRectangle, continuous") { RoundedRectangle(cornerRadius: 30, style: .continuous) },
        Sample("Capsule") { Capsule().frame(height: 50) },
        Sample(".rect") { Subject().clipShape(.rect(cornerRadius: 6)) },
        Sample(".circle") { Subject().clipShape(.circle) },
        Sample(".capsule") { Subject().clipShape(.capsule) },
        Sample("fill") { Circle().fill(Color.red) },
        Sample("stroke(_:lineWidth:)") { Circle().stroke(Color.red, lineWidth: 4) },
        Sample("stroke(lineWidth:)") { Circle().stroke(lineWidth: 4) },
        Sample("stroke(_:style:), dash") { Circle().stroke(.red, style: StrokeStyle(lineWidth: 4, dash: [9, 3])) },
        Sample("stroke(style:), then fill") {
            Circle().stroke(style: StrokeStyle(lineWidth: 4, lineCap: .round)).fill(.green)
        },
        Sample("trim") { Circle().trim(from: 0.1, to: 0.7).stroke(lineWidth: 4) },
        Sample("strokeBorder") { Circle().strokeBorder(Color.red, lineWidth: 4) },
        Sample("InsettableShape") { Triangle().strokeBorder(lineWidth: 8) },
        Sample("inset(by:)") { Circle().inset(by: 10) },
        Sample("FillStyle") {
            Path { $0.addRects([box, box.insetBy(dx: 9, dy: 9)]) }.fill(style: FillStyle(eoFill: true))
        },
    ]
}

var styleSamples: [Sample] {
    let gradient = Gradient(stops: [.init(color: .red, location: 0.2), .init(color: .yellow, location: 1)])
    return [
        Sample("Color") { Color.orange },
        Sample("Color(red:green:blue:)") { Color(red: 0.1, green: 0.5, blue: 0.3) },
        Sample("Color(hue:)") { Color(hue: 0.3, saturation: 0.5, brightness: 0.9) },
        Sample("Color(white:), opacity") { Color(white: 0.3).opacity(0.5) },
        Sample("platform colour") { Color(.systemGray5) },
        Sample("UIColor") { Color(UIColor(red: 1, green: 0, blue: 0.5, alpha: 1)) },
        Sample("asset colour") { Color("Brand") },
        Sample(".primary, .secondary") { Circle().fill(.secondary).overlay(Triangle().fill(.primary)) },
        Sample("color.gradient") { Rectangle().fill(Color.orange.gradient) },
        Sample("LinearGradient(gradient:), UnitPoint") {
            LinearGradient(gradient: gradient, startPoint: .top, endPoint: UnitPoint(x: 0.7, y: 1))
        },
        Sample(".linearGradient") {
            Circle().fill(.linearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottom))
        },
        Sample("AngularGradient") { AngularGradient(gradient: gradient, center: .center) },
        Sample("material") { Subject().overlay(.ultraThinMaterial) },
    ]
}

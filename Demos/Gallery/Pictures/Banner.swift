import CairoCanvas

/// A path from a drawing tool, stretched from its artboard to the frame.
struct Artwork: Shape {
    var bezier: UIBezierPath

    func path(in rect: CGRect) -> Path {
        Path(bezier.cgPath).applying(CGAffineTransform(scaleX: rect.width / 200, y: rect.height / 100))
    }
}

extension UIBezierPath {
    static var bannerTails: UIBezierPath {
        let tail: UIBezierPath = UIBezierPath()
        tail.move(to: CGPoint(x: 0, y: 44))
        for (x, y) in [(44, 36), (44, 86), (0, 94), (12, 67)] { tail.addLine(to: CGPoint(x: x, y: y)) }
        tail.close()
        let tails: UIBezierPath = UIBezierPath(cgPath: tail.cgPath)
        tail.apply(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 200, ty: 0))
        tails.append(tail)
        return tails
    }

    static var bannerFace: UIBezierPath {
        let face: UIBezierPath = UIBezierPath()
        face.move(to: CGPoint(x: 20, y: 20))
        face.addCurve(
            to: CGPoint(x: 180, y: 20), controlPoint1: CGPoint(x: 70, y: 8), controlPoint2: CGPoint(x: 130, y: 8))
        face.addLine(to: CGPoint(x: 180, y: 76))
        face.addCurve(
            to: CGPoint(x: 20, y: 76), controlPoint1: CGPoint(x: 130, y: 66), controlPoint2: CGPoint(x: 70, y: 66))
        face.close()
        return face
    }
}

struct Banner: View {
    var body: some View {
        ZStack {
            Artwork(bezier: .bannerTails).fill(Color("BannerTails"))
            Artwork(bezier: .bannerFace).fill(Color("BannerFace")).shadow(radius: 2, y: 2)
            Text("Grand Opening")
                .font(.largeTitle.weight(.heavy))
                .foregroundColor(.white)
                .lineLimit(1)
                .minimumScaleFactor(0.3)
                .padding(.horizontal, 32)
                .offset(y: -8)
        }
        .frame(width: 216, height: 108)
        .rotationEffect(.degrees(-10))
    }
}

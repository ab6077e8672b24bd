import CanvasGeometry
import Testing

struct TransformTests {
    private let skew: CGAffineTransform = CGAffineTransform(a: 1, b: 2, c: 3, d: 4, tx: 5, ty: 6)

    @Test func affineMapsPointsSizesAndRectangles() {
        #expect(point(10, 100).applying(skew) == point(315, 426))
        #expect(CGSize(width: 10, height: 100).applying(skew).equalTo(CGSize(width: 310, height: 420)))
        #expect(rect(1, 1, 2, 3).applying(CGAffineTransform(0, 1, -1, 0, 0, 0)) == rect(-4, 1, 3, 2))
        #expect(CGRect.null.applying(skew).isNull)
    }

    @Test func modifiersActFirstAndConcatenationActsLast() {
        let double: CGAffineTransform = CGAffineTransform(scaleX: 2, y: 2)
        let shift: CGAffineTransform = CGAffineTransform(translationX: 10, y: 0)
        #expect(point(1, 1).applying(double.translatedBy(x: 10, y: 0)) == point(22, 2))
        #expect(point(1, 1).applying(double.concatenating(shift)) == point(12, 2))
        #expect(point(1, 1).applying(shift.scaledBy(x: 2, y: 3)) == point(12, 3))
        #expect(distance(point(1, 0).applying(shift.rotated(by: .pi / 2)), point(10, 1)) < 1e-12)
    }

    @Test func inverseUndoesOrIsUnchanged() {
        #expect(skew.concatenating(skew.inverted()).isIdentity)
        let flat: CGAffineTransform = CGAffineTransform(scaleX: 0, y: 1)
        #expect(flat.inverted() == flat && ProjectionTransform(flat).inverted() == ProjectionTransform(flat))
    }

    @Test func projectionDividesByDepth() {
        var tilt: ProjectionTransform = ProjectionTransform()
        tilt.m13 = 0.1
        #expect(!tilt.isAffine && point(10, 6).applying(tilt) == point(5, 3))
        let both: ProjectionTransform = tilt.concatenating(ProjectionTransform(skew))
        #expect(distance(point(10, 6).applying(both), point(19, 28)) < 1e-12)
        #expect(distance(point(19, 28).applying(both.inverted()), point(10, 6)) < 1e-9)
    }

    @Test func rotationInDepthForeshortens() {
        var camera: CATransform3D = CATransform3DIdentity
        camera.m34 = -1 / 100
        let turned: CATransform3D = CATransform3DTranslate(CATransform3DRotate(camera, .pi / 6, 0, 2, 0), 10, 0, 0)
        #expect(distance(point(40, 10).applying(ProjectionTransform(turned)), point(34.641016, 8)) < 1e-6)
        let flat: ProjectionTransform = ProjectionTransform(CATransform3DMakeRotation(.pi / 2, 0, 0, 1))
        #expect(distance(point(1, 0).applying(flat), point(0, 1)) < 1e-12)
    }

    @Test func anglesConvertCompareAndAdd() {
        var angle: Angle = .degrees(90) + .radians(.pi)
        angle *= 2
        #expect(abs(angle.degrees - 540) < 1e-12 && -angle < .zero && (angle / 3 - .radians(.pi)).radians == 0)
    }
}

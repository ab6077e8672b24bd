import Foundation

/// An angle. Positive angles turn clockwise on screen, because y grows downwards.
public struct Angle: Hashable, Comparable, Codable, Sendable {
    public var radians: Double

    @inlinable public var degrees: Double {
        get { radians * (180 / .pi) }
        set { radians = newValue * (.pi / 180) }
    }

    @inlinable public init() { radians = 0 }
    @inlinable public init(radians: Double) { self.radians = radians }
    @inlinable public init(degrees: Double) { radians = degrees * (.pi / 180) }

    @inlinable public static var zero: Angle { Angle() }
    @inlinable public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    @inlinable public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    @inlinable public static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
    @inlinable public static prefix func - (angle: Angle) -> Angle { Angle(radians: -angle.radians) }
    @inlinable public static func + (left: Angle, right: Angle) -> Angle { .radians(left.radians + right.radians) }
    @inlinable public static func - (left: Angle, right: Angle) -> Angle { .radians(left.radians - right.radians) }
    @inlinable public static func * (angle: Angle, factor: Double) -> Angle { .radians(angle.radians * factor) }
    @inlinable public static func / (angle: Angle, divisor: Double) -> Angle { .radians(angle.radians / divisor) }
    @inlinable public static func += (left: inout Angle, right: Angle) { left.radians += right.radians }
    @inlinable public static func -= (left: inout Angle, right: Angle) { left.radians -= right.radians }
    @inlinable public static func *= (angle: inout Angle, factor: Double) { angle.radians *= factor }
    @inlinable public static func /= (angle: inout Angle, divisor: Double) { angle.radians /= divisor }
}

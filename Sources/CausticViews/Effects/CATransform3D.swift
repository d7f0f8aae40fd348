import Foundation

/// A transform of space, for `ProjectionTransform` to flatten. A point is the row (x, y, z, 1), and is multiplied by it.
public struct CATransform3D: Sendable {
    public var m11: CGFloat = 0, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0
    public var m21: CGFloat = 0, m22: CGFloat = 0, m23: CGFloat = 0, m24: CGFloat = 0
    public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 0, m34: CGFloat = 0
    public var m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 0

    /// All zeros.
    public init() {}

    fileprivate init(rows: [SIMD4<Double>]) {
        m11 = rows[0].x
        m12 = rows[0].y
        m13 = rows[0].z
        m14 = rows[0].w
        m21 = rows[1].x
        m22 = rows[1].y
        m23 = rows[1].z
        m24 = rows[1].w
        m31 = rows[2].x
        m32 = rows[2].y
        m33 = rows[2].z
        m34 = rows[2].w
        m41 = rows[3].x
        m42 = rows[3].y
        m43 = rows[3].z
        m44 = rows[3].w
    }

    fileprivate var rows: [SIMD4<Double>] {
        [[m11, m12, m13, m14], [m21, m22, m23, m24], [m31, m32, m33, m34], [m41, m42, m43, m44]]
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CATransform3DIdentity = CATransform3DMakeScale(1, 1, 1)

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [tx, ty, tz, 1]])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(rows: [[sx, 0, 0, 0], [0, sy, 0, 0], [0, 0, sz, 0], [0, 0, 0, 1]])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// In radians, about an axis. One with no direction turns nothing.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    guard let turn = Rotation(by: angle, about: [x, y, z]) else { return CATransform3DIdentity }
    let axes: [SIMD3<Double>] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    return CATransform3D(rows: axes.map { SIMD4(turn.applied(to: $0), 0) } + [[0, 0, 0, 1]])
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The first transform, and then the second.
public func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
    let others = second.rows
    return CATransform3D(rows: first.rows.map { row in others.indices.reduce(.zero) { $0 + others[$1] * row[$1] } })
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
    -> CATransform3D
{
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

extension ProjectionTransform {
    /// What the transform does to the plane z = 0, with depth left out.
    public init(_ transform: CATransform3D) {
        self.init()
        m11 = transform.m11
        m12 = transform.m12
        m13 = transform.m14
        m21 = transform.m21
        m22 = transform.m22
        m23 = transform.m24
        m31 = transform.m41
        m32 = transform.m42
        m33 = transform.m44
    }
}

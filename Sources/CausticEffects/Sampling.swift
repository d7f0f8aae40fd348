/// What a shader sees outside a picture.
@nonexhaustive public enum EdgeMode: String, CaseIterable, Sendable {
    /// The nearest pixel of the edge.
    case clamp
    /// The picture again, tiled.
    case wrap
    /// The picture again, reflected.
    case mirror
    /// Nothing.
    case clear
}

/// What a shader sees between the centres of pixels.
@nonexhaustive public enum SampleFilter: String, CaseIterable, Sendable {
    /// A blend of the four pixels around the position.
    case linear
    /// The pixel under the position.
    case nearest
}

package struct Sampling: Hashable, Sendable {
    package var edge: EdgeMode
    package var filter: SampleFilter

    package init(edge: EdgeMode, filter: SampleFilter) {
        self.edge = edge
        self.filter = filter
    }
}

/// What a shader's host gives one of its samplers. Nil leaves it to the effect.
package struct SamplerPreferences: Sendable {
    package var edge: EdgeMode?
    package var filter: SampleFilter?
    package var hasMipmaps: Bool?

    package init(edge: EdgeMode? = nil, filter: SampleFilter? = nil, hasMipmaps: Bool? = nil) {
        (self.edge, self.filter, self.hasMipmaps) = (edge, filter, hasMipmaps)
    }
}

/// What a shader's own host shows it outside a picture, and outside a view.
package struct DefaultEdges: Sendable {
    package let ofPicture: EdgeMode
    package let ofView: EdgeMode

    package init(ofPicture: EdgeMode, ofView: EdgeMode) {
        self.ofPicture = ofPicture
        self.ofView = ofView
    }
}

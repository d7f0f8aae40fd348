extension XMP {
    /// The starts of URIs. A property that uses one of these anywhere within it is about the old pixels.
    private static let staleNamespaces = [
        // Thumbnails, and the pointer to a packet's extension.
        "http://ns.adobe.com/xap/1.0/g/img/", XMLNamespace.note.uri,
        // Gain maps, depth maps, motion photos and panoramas.
        "http://ns.adobe.com/hdr-gain-map/", "http://ns.apple.com/HDRGainMap/", "http://ns.apple.com/pixeldatainfo/",
        "http://ns.apple.com/depthData/", "http://ns.google.com/photos/", "http://ns.oplus.com/photos/",
        "http://ns.xiaomi.com/photos/", "http://ns.samsung.com/",
        // Crops and corrections, which an editor would apply again.
        "http://ns.adobe.com/camera-raw-settings/", "http://darktable.sf.net/",
        // The places of faces.
        "http://www.metadataworkinggroup.com/schemas/regions/", "http://ns.microsoft.com/photo/1.2/",
    ]

    /// By their names in any namespace, since programs copy EXIF's tags into several.
    private static let staleNames: Set = [
        "Orientation", "ImageWidth", "ImageLength", "ImageHeight", "PixelXDimension", "PixelYDimension",
        "FocalPlaneXResolution", "FocalPlaneYResolution", "FocalPlaneResolutionUnit", "SubjectArea", "SubjectLocation",
        "ImageRegion", "ColorSpace", "ColorMode", "ICCProfile", "Gamma", "InteroperabilityIndex", "WhitePoint",
        "PrimaryChromaticities", "TransferFunction", "ReferenceBlackWhite", "PhotometricInterpretation",
        "YCbCrCoefficients", "YCbCrPositioning", "YCbCrSubSampling", "BitsPerSample", "SamplesPerPixel",
        "PlanarConfiguration", "Compression", "CompressedBitsPerPixel", "format", "Thumbnails", "MakerNote", "Pantry",
        "JPEGInterchangeFormat", "JPEGInterchangeFormatLength", "NativeDigest", "LegacyIPTCDigest", "provenance",
    ]

    private static let resolutionNames: Set = ["XResolution", "YResolution", "ResolutionUnit"]

    mutating func removeStaleProperties(keepingResolution: Bool) {
        let names = keepingResolution ? Self.staleNames : Self.staleNames.union(Self.resolutionNames)
        properties.removeAll { property in
            names.contains(property.name.local)
                || Set(property.namespaces).contains { Self.staleNamespaces.contains(where: $0.uri.hasPrefix) }
        }
    }
}

import Caustic

/// Each is 640 by 360 points.
public enum AnimationGallery {
    public static var pieces: KeyValuePairs<String, any View> {
        [
            "badge": Badge(), "embers": Embers(), "snow": Snow(), "lava-lamp": LavaLamp(), "blobs": Blobs(),
            "confetti": Confetti(),
            "shake": WrongPassword(), "counter": Counter(), "typewriter": Typewriter(), "line-graph": LineGraph(),
            "wheel-and-wave": WheelAndWave(), "growing-card": GrowingCard(),
            "lower-third": LowerThird().frame(width: 640, height: 360).background(.gray.gradient),
        ]
    }
}

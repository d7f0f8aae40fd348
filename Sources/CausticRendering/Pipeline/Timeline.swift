import CausticEffects
import CausticImage
import CausticSupport

/// The moments of a schedule's frames, as the effects see them.
package struct Timeline: Sendable {
    package let schedule: FrameSchedule
    /// The steps in which a parameter runs from its first value to its last. Nil for a still.
    package let phaseSteps: Int?
    /// Whether the frames from the time 0 come first, as an effect that feeds back needs of a source that moves.
    package var leadsUp = false

    package var isStill: Bool { phaseSteps == nil }
    package var start: Moment { Moment(time: schedule.start, frameRate: schedule.frameRate) }

    /// It is infinite where a clip does not say how long it is.
    package var expectedFrameCount: Double {
        isStill ? 1 : (schedule.expectedDuration ?? .infinity) * schedule.frameRate
    }

    package init(_ schedule: FrameSchedule, phaseSteps: Int?) {
        self.schedule = schedule
        self.phaseSteps = phaseSteps
    }

    /// The timing is nil for a frame that only leads up to the first. The clip's frame is nil without a clip.
    func forEachFrame(deadline: Deadline, _ body: (Moment, FrameSchedule.Timing?, Deferred<Frame>?) throws -> Void)
        throws
    {
        var number = start.frame
        let end = Moment(time: schedule.start + (schedule.expectedDuration ?? 0), frameRate: schedule.frameRate).frame
        func nextMoment(at time: Double, step: Int) -> Moment {
            var moment = Moment(time: time, frameRate: schedule.frameRate)
            moment.frame = number
            moment.phase = phaseSteps.map { Double(step) / Double($0) }
            number += 1
            moment.framesLeft = max(end - number, 0)
            return moment
        }
        if leadsUp {
            try start.checkHistory()
            number = 0
            try schedule.leadUp().forEachFrame(deadline: deadline) { slot in
                try body(nextMoment(at: slot.timing.span.lowerBound, step: 0), nil, slot.picture)
            }
        }
        let first = number
        try schedule.forEachFrame(deadline: deadline) { slot in
            let moment = nextMoment(at: schedule.start + slot.timing.span.lowerBound, step: number - first)
            try body(moment, slot.timing, slot.picture)
        }
    }
}

# Needs Prometheus to scrape the fronts with the token, and its adapter to offer these as external metrics:
#   caustic_queue_depth       max(caustic_queue_depth), since each front reports the whole queue
#   caustic_jobs_running      max(caustic_jobs_running)
#   caustic_renders_waiting   sum(caustic_renders_waiting)
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: caustic-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: caustic-worker}
  minReplicas: 1
  maxReplicas: 50
  metrics:
    - type: External
      external:
        metric: {name: caustic_queue_depth}
        target: {type: AverageValue, averageValue: "10"}
    # Keeps the pods that are busy when the queue runs empty.
    - type: External
      external:
        metric: {name: caustic_jobs_running}
        target: {type: AverageValue, averageValue: "2"}
    - type: External
      external:
        metric: {name: caustic_renders_waiting}
        target: {type: AverageValue, averageValue: "2"}

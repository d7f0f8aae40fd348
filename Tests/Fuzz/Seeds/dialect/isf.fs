/*{ "ISFVSN": "2", "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "at", "TYPE": "point2D", "DEFAULT": [1, 2]},
  {"NAME": "mode", "TYPE": "long", "VALUES": [0, 1], "LABELS": ["a", "b"], "DEFAULT": 1}, {"NAME": "tint", "TYPE": "color"}],
  "PASSES": [{"TARGET": "small", "WIDTH": "floor($WIDTH / (2 + $mode))", "PERSISTENT": true, "FLOAT": true}, {}] }*/
void main() { gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage) * tint : IMG_NORM_PIXEL(small, at / RENDERSIZE); }

#!/bin/sh
while :; do dmenu_ln; done

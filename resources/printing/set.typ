// One set as a file of its own.
#import "base.typ": *
#import "kit.typ": set-pages
#show: printed

#set-pages(data)
